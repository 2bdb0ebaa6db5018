#pragma once

#include "engine/io/block_reader.h"
#include "engine/io/json_fields.h"
#include "engine/io/json_schema.h"

namespace loadline {

/// The compressed blocks that go at the end of the file being written.
using Blocks = std::vector<std::string>;

/// Describes data that a record holds besides its fields, such as rows or a block of numbers. One
/// description serves reading, writing and the JSON Schema.
template <class Record>
struct Attachment {
    SchemaMembers members;
    std::function<void(const JsonView& json, Record& record, BlockReader& blocks,
                       Problems& problems)>
        read;
    std::function<void(const Record& record, Json& json, Blocks& blocks)> write;
};

template <class Record>
using Attachments = std::vector<Attachment<Record>>;

template <class Record>
SchemaMembers membersOf(const Attachments<Record>& attachments) {
    SchemaMembers all;
    for (const Attachment<Record>& attachment : attachments) {
        all.insert(all.end(), attachment.members.begin(), attachment.members.end());
    }
    return all;
}

/// Reads a record with its attachments, and warns of keys that are neither those nor `otherKeys`.
template <class Record>
Record readAttached(const JsonView& json, const Schema<Record>& schema,
                    const Attachments<Record>& attachments, BlockReader& blocks, Problems& problems,
                    std::vector<std::string> otherKeys = {}) {
    for (const Attachment<Record>& attachment : attachments) {
        for (const auto& [key, member] : attachment.members) {
            otherKeys.push_back(key);
        }
    }
    Record record = readRecord(json, schema, problems, std::move(otherKeys));
    for (const Attachment<Record>& attachment : attachments) {
        attachment.read(json, record, blocks, problems);
    }
    return record;
}

template <class Record>
Json attachedJson(const Record& record, const Schema<Record>& schema,
                  const Attachments<Record>& attachments, Blocks& blocks) {
    Json json = recordJson(schema, record);
    for (const Attachment<Record>& attachment : attachments) {
        attachment.write(record, json, blocks);
    }
    return json;
}

/// Attaches a list of records, each on one line.
template <class Record, class Row>
Attachment<Record> attachRows(const char* key, std::vector<Row> Record::* member,
                              const Schema<Row>& schema) {
    return {{{key, listSchema(objectSchema(schema.specs()))}},
            [=, &schema](const JsonView& json, Record& record, BlockReader&, Problems& problems) {
                record.*member = readRows(json[key], schema, problems);
            },
            [=, &schema](const Record& record, Json& json, Blocks&) {
                json.add(key, rowsJson(schema, record.*member));
            }};
}

/// Attaches one record that may be absent, and may have attachments of its own.
template <class Record, class Inner>
Attachment<Record> attachOptional(const char* key, std::optional<Inner> Record::* member,
                                  const Schema<Inner>& schema,
                                  const Attachments<Inner>& inner = {}) {
    return {{{key, objectSchema(schema.specs(), membersOf(inner))}},
            [=, &schema](const JsonView& json, Record& record, BlockReader& blocks,
                         Problems& problems) {
                if (json[key].given()) {
                    record.*member = readAttached(json[key], schema, inner, blocks, problems);
                }
            },
            [=, &schema](const Record& record, Json& json, Blocks& blocks) {
                if (record.*member) {
                    json.add(key, attachedJson(*(record.*member), schema, inner, blocks));
                }
            }};
}

/// Lifts an attachment of a member to the record that holds it, with the same keys.
template <class Record, class Inner>
Attachment<Record> attachInside(Inner Record::* member, const Attachment<Inner>& inner) {
    return {inner.members,
            [=](const JsonView& json, Record& record, BlockReader& blocks, Problems& problems) {
                inner.read(json, record.*member, blocks, problems);
            },
            [=](const Record& record, Json& json, Blocks& blocks) {
                inner.write(record.*member, json, blocks);
            }};
}

} // namespace loadline
