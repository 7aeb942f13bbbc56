#include "tests/handover/exported.h"

#include "model/core/csvtable.h"
#include "model/workload/models.h"

namespace rr::test {

Project plannedWith(const QString& system, int count, PlanRequest request) {
    request.system = {system};
    request.count = count;
    request.model = must(loadModel("llama-3.1-8b"));
    return must(newPlan(request, Catalog::builtIn()));
}

Results resultsOf(const Project& project) {
    return evaluate(project, project.scenarios.firstKey());
}

Scenario& onlyScenario(Project& project) {
    return project.scenarios.first();
}

Device& deviceNamed(Project& project, const QString& name) {
    for (Rack& rack : onlyScenario(project).racks) {
        for (Device& device : rack.devices) {
            if (device.name == name) return device;
        }
    }
    qFatal("No device %s", qUtf8Printable(name));
}

void removeDevices(Project& project, const std::function<bool(const Device&)>& isRemoved) {
    for (Rack& rack : onlyScenario(project).racks)
        rack.devices.removeIf([&](QMap<DeviceId, Device>::iterator device) { return isRemoved(*device); });
}

Project inTwoPhases() {
    Project project = plannedWith("dgx-h100", 8);
    for (Rack& rack : onlyScenario(project).racks) {
        if (rack.name == u"A2") rack.period.first = 7;
    }
    return project;
}

QString fileOf(const Handover& handover, const QString& name) {
    const auto file = std::ranges::find(handover.files, name, &HandoverFile::name);
    return file == handover.files.end() ? QString() : decodeCsv(file->contents);
}

QString exported(const Project& project, HandoverFormat format, const QString& name) {
    return fileOf(must(handOver(resultsOf(project), format)), name);
}

QStringList settingsIn(const QString& text) {
    QStringList lines = text.split(u'\n', Qt::SkipEmptyParts);
    lines.removeIf([](const QString& line) { return line.startsWith(u'#'); });
    return lines;
}

QList<QMap<QString, QString>> rowsIn(const QString& csv) {
    const QList<QStringList> records = splitCsv(csv.toUtf8(), ',').records;
    QList<QMap<QString, QString>> rows;
    for (const QStringList& record : records.mid(1)) {
        if (record.size() < 2) continue;
        rows.emplaceBack();
        for (qsizetype index = 0; index < record.size(); ++index)
            rows.last().insert(records[0].value(index), record[index]);
    }
    return rows;
}

QString notesOf(const Handover& handover) {
    return Text::joined({handover.notes.begin(), handover.notes.end()}, "\n").toString();
}

QString samplePath(const QString& name) {
    return RACKRECKON_SOURCE_DIR "/tests/handover/data/" + name;
}

} // namespace rr::test
