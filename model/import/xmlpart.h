#pragma once

#include <QIODevice>
#include <QXmlStreamReader>

#include <functional>

namespace rr::reading {

inline constexpr int deepestXml = 64;
/// Of one element; and the namespaces that are in force at once.
inline constexpr int mostXmlAttributes = 200;
/// Of one tag, text or comment, in bytes.
inline constexpr qint64 longestXmlToken = 256LL << 10;

/// Walks the elements of a workbook's part while it is unpacked, and stops at the first sign of damage or excess.
class XmlPart : private QIODevice {
public:
    /// Fills a buffer as QIODevice::read() does: 0 at the end, negative on failure.
    using Unpack = std::function<qint64(char* bytes, qint64 size)>;
    enum class Fault { None, Damaged, Excessive };

    explicit XmlPart(Unpack unpack);

    /// Goes to the next element, at any depth.
    bool nextElement();
    /// Goes to the next child of the element at this depth; false at that element's end.
    bool nextChild(qsizetype parentDepth);
    /// That of the element, up to its end.
    QString text();

    QStringView name() const { return m_xml.name(); }
    QXmlStreamAttributes attributes() const { return m_xml.attributes(); }
    qsizetype depth() const { return m_namespaces.size(); }
    Fault fault() const { return m_fault; }

private:
    bool nextToken();
    bool isSequential() const override { return true; }
    qint64 readData(char* bytes, qint64 size) override;
    qint64 writeData(const char* /*bytes*/, qint64 /*size*/) override { return -1; }

    Unpack m_unpack;
    QXmlStreamReader m_xml;
    /// How many are in force within each open element.
    QList<qsizetype> m_namespaces;
    qint64 m_sinceToken = 0;
    Fault m_fault = Fault::None;
};

} // namespace rr::reading
