#include "model/import/xmlpart.h"

namespace rr::reading {

XmlPart::XmlPart(Unpack unpack) : m_unpack(std::move(unpack)) {
    QIODevice::open(ReadOnly | Unbuffered);
    m_xml.setDevice(this);
}

bool XmlPart::nextElement() {
    while (nextToken()) {
        if (m_xml.isStartElement()) return true;
    }
    return false;
}

bool XmlPart::nextChild(qsizetype parentDepth) {
    while (depth() >= parentDepth && nextToken()) {
        if (m_xml.isStartElement() && depth() == parentDepth + 1) return true;
    }
    return false;
}

QString XmlPart::text() {
    QString text;
    for (const qsizetype own = depth(); depth() >= own && nextToken();) {
        if (m_xml.isCharacters()) text += m_xml.text();
        if (text.size() > longestXmlToken) m_fault = Fault::Excessive;
    }
    return text;
}

bool XmlPart::nextToken() {
    if (m_fault != Fault::None || m_xml.atEnd()) return false;
    m_sinceToken = 0;
    m_xml.readNext();
    // No workbook has a document type, which is where entities would be declared.
    if (m_fault == Fault::None && (m_xml.hasError() || m_xml.isDTD())) m_fault = Fault::Damaged;
    if (m_xml.isEndElement()) m_namespaces.removeLast();
    if (m_xml.isStartElement()) {
        m_namespaces.append(m_namespaces.value(depth() - 1) + m_xml.namespaceDeclarations().size());
        if (depth() > deepestXml || std::max(m_namespaces.last(), attributes().size()) > mostXmlAttributes)
            m_fault = Fault::Excessive;
    }
    return m_fault == Fault::None;
}

qint64 XmlPart::readData(char* bytes, qint64 size) {
    if (m_sinceToken > longestXmlToken) m_fault = Fault::Excessive;
    if (m_fault != Fault::None) return -1;
    const qint64 unpacked = m_unpack(bytes, size);
    if (unpacked < 0) m_fault = Fault::Damaged;
    m_sinceToken += unpacked;
    return unpacked;
}

} // namespace rr::reading
