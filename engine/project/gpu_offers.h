#pragma once

#include "engine/io/json_input.h"
#include "engine/project/described_kind.h"
#include "engine/sheet/sheet.h"

/// An item that chooses among GPU types lists them as its parts, each with the user's price:
///
///     struct Choice { …; std::string currency = "USD"; std::vector<GpuOffer> gpus; };
///     Kind{.key = "choices", …, .parts = {offerKind<Choice>}}
namespace loadline {

/// A GPU type that the user could rent.
struct GpuOffer {
    /// The GPU type's name.
    std::string name;
    /// The price of one GPU for one hour, in the currency of the offer's owner.
    std::optional<double> price;

    bool operator==(const GpuOffer&) const = default;
};

const Schema<GpuOffer>& gpuOfferSchema();

/// An offer with its GPU and its price looked up.
struct PricedGpu {
    Gpu gpu;
    Price price;

    bool operator==(const PricedGpu&) const = default;
};

/// An offer without a price takes that of an allocation of its type, or else the list price or the
/// placeholder. Fails if the GPU type is not known.
Result<PricedGpu> pricedGpuOf(const Project& project, const GpuOffer& offer,
                              const std::string& currency);

/// Reads a request's `gpus[]`, whose entries are names or `{gpu, price_per_hour}`, and its
/// `currency`. There is at least one.
Result<std::vector<PricedGpu>> readPricedGpus(const JsonView& request, const Project& known,
                                              Problems& warnings);

/// Returns the types of the project's allocations, followed by those of `usual` that are not
/// among them.
std::vector<GpuOffer> firstOffers(const Project& project, const std::vector<std::string>& usual);

/// Returns the first GPU type that is not on offer yet, the project's own going first.
std::string nextOffer(const Project& project, const std::vector<GpuOffer>& offers);

/// Lets a cell of `row` edit the price of the offer `item`, which is `offer`.
CellInput priceInput(int column, const ItemId& item, const GpuOffer& offer);
Cell priceCell(const Price& price);

/// The tab that lists the offers with their prices to type over, and the other types to add.
/// `first` is the id of the first offer, whether or not there is one.
Section offersSection(const Project& project, const ItemId& first,
                      const std::vector<GpuOffer>& offers, const std::string& currency);
inline constexpr const char* offersKey = "prices";
Text offersTitle();

/// Returns an error for each offer whose GPU type is not known.
std::vector<Finding> offerProblems(const Project& project, const ItemId& first,
                                   const std::vector<GpuOffer>& offers);

namespace detail {

Kind offerDescription();

template <class Owner>
Result<ItemId> addOffer(Project& project, const ItemId& near, const std::string& name);

template <class Owner>
void renewOffer(Project& project, const ItemId& copy) {
    std::vector<GpuOffer>& offers = project.list<Owner>()[copy.index].gpus;
    offers[copy.child] = {nextOffer(project, offers)};
}

} // namespace detail

template <class Owner>
const Kind* offerKind() {
    static const DescribedKind<GpuOffer, &Owner::gpus> described(
        detail::offerDescription(), gpuOfferSchema(),
        {.add = detail::addOffer<Owner>, .afterCopying = detail::renewOffer<Owner>});
    return described.kind();
}

template <class Owner>
Result<ItemId> detail::addOffer(Project& project, const ItemId& near, const std::string& name) {
    if (!near.owner().is<Owner>() || near.index >= countOf(project.list<Owner>())) {
        return failure(errorAt({}, phrase("A GPU type is added to a comparison of GPU types."),
                               phrase("Open one first.")));
    }
    std::vector<GpuOffer>& offers = project.list<Owner>()[near.index].gpus;
    offers.push_back({name.empty() ? nextOffer(project, offers) : name});
    return ItemId{offerKind<Owner>(), near.index, countOf(offers) - 1};
}

} // namespace loadline
