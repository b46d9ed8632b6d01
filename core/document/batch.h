// Makes many changes to a document's materials one announcement. Only the parts of Document use it.
#pragma once

#include "core/document/document.h"

namespace nacre {

/// While one lives, changes are gathered, so that listeners hear of a step only once it is whole.
class Document::Batch {
public:
    explicit Batch(Document& document) : m_document(document) { document.m_batched.emplace(); }
    Batch(const Batch&) = delete;
    Batch& operator=(const Batch&) = delete;
    ~Batch() { m_document.announce(std::exchange(m_document.m_batched, {}).value_or(Changes())); }

private:
    Document& m_document;
};

} // namespace nacre
