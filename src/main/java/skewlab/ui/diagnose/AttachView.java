package skewlab.ui.diagnose;

import atlantafx.base.theme.Styles;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import skewlab.ui.common.Nodes;

/** The form for a Spark UI's or a History Server's address. */
final class AttachView extends VBox {
  AttachView(LogOpener opener) {
    getStyleClass().addAll("panel", "roomy", "form");
    TextField address = Nodes.withId("address", new TextField());
    address.textProperty().bindBidirectional(opener.address);
    TextField user = Nodes.withId("user", new TextField());
    user.setPromptText("Only with a password");
    PasswordField secret = Nodes.withId("secret", new PasswordField());
    secret.setPromptText("Only if the address asks for one");
    Runnable attach = () -> opener.attach(user.getText(), secret.getText());
    Stream.of(address, user, secret).forEach(field -> field.setOnAction(event -> attach.run()));

    Node inTheClear =
        Nodes.shownWhile(
            secret
                .textProperty()
                .isNotEmpty()
                .and(Bindings.createBooleanBinding(opener::addressIsInTheClear, opener.address)),
            Nodes.caution("Over http://, a token or password crosses the network unencrypted."));
    getChildren()
        .addAll(
            Nodes.label("Attach to a running application", "headline"),
            Nodes.paragraph(
                "Skewlab's own Spark cannot see your session's DataFrames. Your application's Spark"
                    + " UI has its stages, tasks and plans, and Skewlab reads those while it runs.",
                "muted"),
            field(
                "Address of the Spark UI, or of a History Server",
                address,
                "Any of its pages will do, also behind a proxy. In a notebook, sc.uiWebUrl prints"
                    + " it."),
            Nodes.evenRow(
                field(
                    "Token or password", secret, "It goes to this host alone, and is never saved."),
                field("User name", user, "Leave it empty for a token.")),
            inTheClear,
            Nodes.row(
                Nodes.withId("attach", Nodes.button("Attach", attach, Styles.ACCENT)),
                Nodes.button("Back", opener::leavePage),
                Nodes.spacer(),
                Nodes.link(
                    "Behind a login? Paste a table instead",
                    () -> opener.page.set(LogOpener.Page.PASTE))));
    // Selected, so that a pasted address replaces it.
    Platform.runLater(
        () -> {
          address.requestFocus();
          address.selectAll();
        });
  }

  private static VBox field(String title, TextField input, String hint) {
    Label label = Nodes.label(title, "strong");
    label.setLabelFor(input);
    return Nodes.column(label, input, Nodes.paragraph(hint, "muted"));
  }
}
