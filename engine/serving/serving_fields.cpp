#include "engine/serving/serving_fields.h"

#include "engine/project/items.h"

namespace loadline {

void hideIdleServingFields(const Model& model, std::vector<FieldState>& fields) {
    FieldState& experts = fieldNamed(fields, "ep");
    experts.applies = model.shape.experts > 0 || experts.value != Value();
    fieldNamed(fields, "multimodal_input").applies = model.visionParameters > 0;
}

} // namespace loadline
