#pragma once

#include "engine/catalog/formats/hf_families.h"
#include "engine/catalog/formats/hf_keys.h"

namespace loadline {

enum class Mixer { Full, Window, Recurrent, Both, None };
enum class FeedForward { Plain, Experts, None };

/// A layer is one block of the decoder, as the config describes it.
struct Layer {
    Mixer mixer = Mixer::Full;
    FeedForward feedForward = FeedForward::Plain;
    /// The layer reads the cache of an earlier layer.
    bool sharesCache = false;
    /// This is the model's shape, with this layer's own heads and widths.
    Shape sizes;

    bool hasAttention() const { return mixer != Mixer::Recurrent && mixer != Mixer::None; }
    bool isRecurrent() const { return mixer == Mixer::Recurrent || mixer == Mixer::Both; }
};

/// The number of layers that a config's list of them gives; 0 if it has none.
int listedLayers(ConfigKeys& keys);

/// Reads the make-up of each layer from whichever list, period or rule the publisher chose.
std::vector<Layer> readLayers(ConfigKeys& keys, const Family& family, const Shape& shape);

/// Returns the parameters of the layer's attention, and of its keys' and values' projections among
/// them.
double attentionParameters(const Layer& layer);
double keyValueParameters(const Layer& layer);

/// Puts the counts of each kind of layer into `shape`, and the sizes in which they differ.
void summarise(const std::vector<Layer>& layers, Shape& shape);

} // namespace loadline
