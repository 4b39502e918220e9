// there is no function setWay
public class SetWay {
    public static void main(String[] args) {}
}
