package skewlab.export;

import static java.util.stream.Collectors.joining;

import java.io.StringWriter;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import skewlab.base.PlainText;
import skewlab.base.Units;

/** Writes XML or HTML through a library, so that no text can become markup. */
final class Markup {
  private final StringWriter text = new StringWriter();
  private final XMLStreamWriter xml;

  Markup() {
    try {
      xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
    } catch (XMLStreamException inMemory) {
      throw new IllegalStateException(inMemory);
    }
  }

  /** The attributes are names and values in turn. */
  void element(String name, Runnable children, Object... attributes) {
    write(
        () -> {
          xml.writeStartElement(name);
          writeAttributes(attributes);
          children.run();
          xml.writeEndElement();
        });
  }

  void text(String name, String content, Object... attributes) {
    element(
        name,
        () ->
            write(
                () ->
                    xml.writeCharacters(content.lines().map(PlainText::of).collect(joining("\n")))),
        attributes);
  }

  void empty(String name, Object... attributes) {
    write(
        () -> {
          xml.writeEmptyElement(name);
          writeAttributes(attributes);
        });
  }

  @Override
  public String toString() {
    write(xml::flush);
    return text + "\n";
  }

  private void writeAttributes(Object[] attributes) throws XMLStreamException {
    for (int i = 0; i < attributes.length; i += 2) {
      xml.writeAttribute(
          (String) attributes[i],
          attributes[i + 1] instanceof Double number
              ? Units.plain(Math.round(number * 100) / 100.0)
              : PlainText.of(attributes[i + 1].toString()));
    }
  }

  private interface Writing {
    void run() throws XMLStreamException;
  }

  private static void write(Writing writing) {
    try {
      writing.run();
    } catch (XMLStreamException inMemory) {
      throw new IllegalStateException(inMemory);
    }
  }
}
