// Tells the panel how the UVs lie on the model in the viewport.
#pragma once

namespace nacre {

class Document;
class FeaturePanel;
class ShownModel;

void followModel(FeaturePanel& panel, const ShownModel& shown, const Document& document);

} // namespace nacre
