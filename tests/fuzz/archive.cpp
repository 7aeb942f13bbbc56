#include "tests/fuzz/archive.h"

#include "tests/fuzz/target.h"

#include <zip.h>

namespace rr::fuzz {

QByteArray zipped(const ArchiveParts& parts, bool compressed) {
    zip_source_t* memory = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_t* archive = zip_open_from_source(memory, ZIP_TRUNCATE, nullptr);
    zip_source_keep(memory);
    for (auto part = parts.cbegin(); part != parts.cend(); ++part) {
        zip_source_t* source = zip_source_buffer(archive, part->constData(), part->size(), 0);
        const zip_int64_t index = zip_file_add(archive, part.key().constData(), source, 0);
        if (index < 0)
            zip_source_free(source);
        else
            zip_set_file_compression(archive, index, compressed ? ZIP_CM_DEFLATE : ZIP_CM_STORE, compressed ? 1 : 0);
    }
    if (zip_close(archive) != 0) zip_discard(archive);
    QByteArray bytes;
    if (zip_stat_t status; zip_source_stat(memory, &status) == 0 && zip_source_open(memory) == 0) {
        bytes.resize(static_cast<qsizetype>(status.size));
        bytes.resize(std::max<qsizetype>(0, zip_source_read(memory, bytes.data(), status.size)));
        zip_source_close(memory);
    }
    zip_source_free(memory);
    return bytes;
}

ArchiveParts unzipped(const QByteArray& archive) {
    zip_t* zip = zip_open_from_source(zip_source_buffer_create(archive.constData(), archive.size(), 0, nullptr),
                                      ZIP_RDONLY, nullptr);
    require(zip != nullptr, "a sample is a zip archive");
    ArchiveParts parts;
    zip_stat_t status;
    for (zip_uint64_t index = 0; zip_stat_index(zip, index, 0, &status) == 0; ++index) {
        QByteArray bytes(static_cast<qsizetype>(status.size), '\0');
        zip_file_t* file = zip_fopen_index(zip, index, 0);
        zip_fread(file, bytes.data(), status.size);
        zip_fclose(file);
        parts.insert(status.name, bytes);
    }
    zip_discard(zip);
    return parts;
}

} // namespace rr::fuzz
