import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;

class mine {
  public static void main(String[] words) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    in.readLine();
    System.out.println(Arrays.stream(in.readLine().split(" ")).mapToInt(Integer::parseInt).max().getAsInt());
  }
}
