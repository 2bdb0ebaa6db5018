#include "engine/project/project.h"

namespace loadline {
namespace {

template <class Pointer, class AnyProject>
Pointer listIn(AnyProject& project, const Kind* kind) {
    if (kind == kindOf<Allocation>()) {
        return &project.allocations;
    }
    if (kind == kindOf<Caps>()) {
        return &project.caps;
    }
    if (kind == kindOf<Model>()) {
        return &project.models;
    }
    if (kind == kindOf<Gpu>()) {
        return &project.gpus;
    }
    return project.areaLists.get(kind);
}

} // namespace

bool Project::operator==(const Project& other) const = default;

void* Project::listOf(const Kind* kind) {
    return listIn<void*>(*this, kind);
}

const void* Project::listOf(const Kind* kind) const {
    return listIn<const void*>(*this, kind);
}

} // namespace loadline
