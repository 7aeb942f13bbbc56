#include "model/handover/yaml.h"

#include "model/core/csvtable.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <sstream>

namespace rr {

namespace {

constexpr size_t deepestYaml = 16;
constexpr qint64 mostYamlValues = 500'000;

/// Builds values from the parser's events, and stops it by throwing as soon as a limit is passed.
class YamlBuilder : public YAML::EventHandler {
public:
    QVariantList documents;

    void OnDocumentStart(const YAML::Mark& /*mark*/) override { m_anchors.clear(); }
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { add(mark, anchor, {}); }
    void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  const std::string& value) override {
        // A long text counts for many values, or aliases could repeat it at no cost.
        add(mark, anchor, {QString::fromStdString(value), 1 + std::ssize(value) / 64});
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        if (!m_anchors.contains(anchor)) refuse(mark, Text::tr("an alias refers to itself"));
        add(mark, YAML::NullAnchor, m_anchors[anchor]);
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        open(mark, anchor);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        open(mark, anchor);
    }
    void OnSequenceEnd() override { close(m_open.back().items); }
    void OnMapEnd() override {
        const Collection& pairs = m_open.back();
        QVariantMap own;
        QVariantList merged;
        for (qsizetype index = 0; index + 1 < pairs.items.size(); index += 2) {
            const QString key = pairs.items[index].toString();
            const QVariant& value = pairs.items[index + 1];
            if (key == u"<<") {
                merged += value.typeId() == QMetaType::QVariantList ? value.toList() : QVariantList{value};
                continue;
            }
            if (own.contains(key)) refuse(pairs.mark, Text::tr("the entry that starts here has “%1” twice").arg(key));
            own.insert(key, value);
        }
        QVariantMap map;
        while (!merged.isEmpty()) map.insert(merged.takeLast().toMap());
        map.insert(own);
        close(map);
    }

private:
    struct Sized {
        QVariant value{};
        qint64 size = 1;
    };
    struct Collection {
        YAML::Mark mark;
        YAML::anchor_t anchor;
        qint64 countBefore;
        QVariantList items{};
    };

    [[noreturn]] static void refuse(const YAML::Mark& mark, const Text& cause) {
        throw YAML::ParserException(mark, cause.toString().toStdString());
    }

    void open(const YAML::Mark& mark, YAML::anchor_t anchor) {
        if (m_open.size() == deepestYaml) refuse(mark, Text::tr("it is nested too deeply"));
        m_open.push_back({mark, anchor, m_count});
    }

    void close(const QVariant& value) {
        const Collection closed = std::move(m_open.back());
        m_open.pop_back();
        const qint64 size = 1 + m_count - closed.countBefore;
        m_count = closed.countBefore;
        add(closed.mark, closed.anchor, {value, size});
    }

    void add(const YAML::Mark& mark, YAML::anchor_t anchor, const Sized& sized) {
        m_count += sized.size;
        if (m_count > mostYamlValues) refuse(mark, Text::tr("it expands to more than %1 values").arg(mostYamlValues));
        if (anchor != YAML::NullAnchor) m_anchors[anchor] = sized;
        (m_open.empty() ? documents : m_open.back().items).append(sized.value);
    }

    std::vector<Collection> m_open;
    std::map<YAML::anchor_t, Sized> m_anchors;
    qint64 m_count = 0;
};

} // namespace

Result<QVariantList> readYaml(const QByteArray& contents, const QString& fileName) {
    // Text that is copied from a web page brings no-break spaces with it.
    const QString text = decodeCsv(contents).replace("\r\n", "\n").replace(u'\r', u'\n').replace(QChar::Nbsp, u' ');
    std::istringstream stream(text.toStdString());
    YamlBuilder builder;
    try {
        for (YAML::Parser parser(stream); parser.HandleNextDocument(builder);) {
        }
    } catch (const YAML::Exception& error) {
        const QString line = text.section(u'\n', error.mark.line, error.mark.line);
        const Text cause = line.startsWith(u'\t') ? Text::tr("it is indented with a tab, not with spaces")
                                                  : Text::plain(QString::fromStdString(error.msg));
        return fail(Text::tr("Cannot read “%1” as YAML, on line %2 (“%3”): %4.")
                        .arg(fileName)
                        .arg(error.mark.line + 1)
                        .arg(line.trimmed().left(40))
                        .arg(cause));
    }
    return builder.documents;
}

} // namespace rr
