#pragma once

#include "engine/catalog/model.h"

namespace loadline {

/// The mean bits of a stored weight in each part of a model, with scales and zero points.
struct StoredBits {
    double attention = 16;
    double recurrent = 16;
    double mlp = 16;
    double sharedExperts = 16;
    double routedExperts = 16;
    double head = 16;
};

/// Returns the bits of a weight that is stored in the checkpoint's main precision.
double mainBits(const Checkpoint& checkpoint);

StoredBits storedBits(const Shape& shape, const Checkpoint& checkpoint);

/// Returns the model's own checkpoint if it has this precision, or else a typical checkpoint in
/// that precision.
Checkpoint checkpointIn(const Model& model, Precision precision);

} // namespace loadline
