package dev.rebend.report;

import java.io.StringWriter;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.Element;

/**
 * An element of an XML or HTML document. Text can only enter it as text, with what XML forbids spelled as escapes.
 * It is a DOM tree because XMLStreamWriter loses the line breaks in attributes.
 */
final class Markup {
  private final Element element;

  private Markup(Element element) {
    this.element = element;
  }

  static Markup root(String tag) {
    try {
      return new Markup(
          DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().newDocument().createElement(tag));
    } catch (ParserConfigurationException impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  /** Appends a child, and returns it. */
  Markup add(String tag) {
    Element child = element.getOwnerDocument().createElement(tag);
    element.appendChild(child);
    return new Markup(child);
  }

  Markup add(String tag, String cssClass) {
    return add(tag).set("class", cssClass);
  }

  Markup set(String attribute, Object value) {
    element.setAttribute(attribute, Characters.shownKeepingLayout(value.toString()));
    return this;
  }

  /** Appends text, and returns this element. */
  Markup text(Object text) {
    element.appendChild(element.getOwnerDocument().createTextNode(Characters.shownKeepingLayout(text.toString())));
    return this;
  }

  String toXml() {
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + serialise("xml", "yes");
  }

  String toHtml() {
    return "<!DOCTYPE html>\n" + serialise("html", "no") + "\n";
  }

  private String serialise(String method, String indent) {
    try {
      Transformer writer = TransformerFactory.newDefaultInstance().newTransformer();
      writer.setOutputProperty(OutputKeys.METHOD, method);
      writer.setOutputProperty(OutputKeys.INDENT, indent);
      writer.setOutputProperty(OutputKeys.OMIT_XML_DECLARATION, "yes");
      StringWriter document = new StringWriter();
      writer.transform(new DOMSource(element), new StreamResult(document));
      return document.toString();
    } catch (TransformerException impossible) {
      throw new IllegalStateException(impossible);
    }
  }
}
