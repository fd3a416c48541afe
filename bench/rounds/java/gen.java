import java.util.Random;

class gen {
  public static void main(String[] words) {
    Random random = new Random(Long.parseLong(words[0]));
    int count = 10 + random.nextInt(11);
    StringBuilder text = new StringBuilder().append(count).append('\n');
    for (int item = 1; item <= count; ++item) {
      text.append(random.nextInt(100)).append(item < count ? ' ' : '\n');
    }
    System.out.print(text);
  }
}
