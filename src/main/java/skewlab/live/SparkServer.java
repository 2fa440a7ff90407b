package skewlab.live;

import java.util.List;

/** What answers at an address: one running application, or a History Server. */
public sealed interface SparkServer permits LiveApplication, HistoryServer {

  /**
   * Asks the address what it is.
   *
   * @throws BadInputException if it is neither, saying what is there
   */
  static SparkServer at(UiAddress address, Login login) {
    UiClient client = new UiClient(address, login, UiClient.PATIENCE);
    List<Attempt> attempts = Attempt.listedBy(client);
    return attempts.size() == 1 && attempts.get(0).servesItself()
        ? new LiveApplication(client, attempts.get(0))
        : new HistoryServer(client, address, attempts);
  }
}
