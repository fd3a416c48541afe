import java.util.Scanner;

class brute {
  public static void main(String[] words) {
    Scanner in = new Scanner(System.in);
    int best = 0;
    for (int left = in.nextInt(); left > 0; --left) {
      best = Math.max(best, in.nextInt());
    }
    System.out.println(best);
  }
}
