// The tests of the feature panel, which three sources define, and what those share.
#pragma once

#include "tests/gui/panel_rig.h"
#include "tests/support/pictures.h"
#include "widgets/controls/note.h"

namespace nacre::test {

inline const QString roughness = "features.surface.roughness";
inline const QString baseColor = "features.surface.baseColor";
inline const QString tiling = "features.uv.tiling";

inline Path writeGrey(const Scratch& scratch, std::string_view name) {
    return scratch.write(name, paint(8, 8, [](int, int) { return qRgb(90, 120, 150); }));
}

inline Note::Content noteAt(PanelRig& rig, const QString& place) {
    const Note* note = lookFor<Note>(rig.at(place));
    return note == nullptr ? Note::Content() : note->content();
}

class PanelTest : public QObject {
    Q_OBJECT

public:
    static void initMain();

private Q_SLOTS:
    void initTestCase();

    // In panel_test.cpp.
    void featuresThatAreOnComeFirstButNoneMovesWhenSwitched();
    void thePanelKeepsItsPlaceOnlyBetweenMaterialsOfTheSameFeatures();
    void sectionsFollowTheSwitchesAndTheFilter();
    void rulesExplainThemselvesAndOneClickResolvesThem();
    void anInputThatAnotherFeatureReplacesSaysSo();
    void aNewPatternIsFittedToTheTiles();
    void aPatternIsFittedToTheUvsOfTheModel();
    void switchesShowTheirCosts();
    void everyLabelFitsAndEveryDefaultIsOnItsSlider();
    void tabVisitsNamedControlsFromTopToBottom();

    // In panel_scope.cpp.
    void overridesAreMarkedAndReverted();
    void revertingSparesAParentThatIsSelectedToo();
    void severalMaterialsAreEditedAtOnce();
    void parametersHeadThePanelAndInstancesOverrideThem();

    // In panel_editors.cpp.
    void aBadValueSaysWhyAndIsReset();
    void numbersAreTypedAsArithmetic();
    void backspaceResetsWhatIsUnderThePointer();
    void anAnyConstantTakesEachShape();
    void thePickerEditsLiveAsOneStepAndEscapeTakesItBack();
    void aTextureIsDroppedAndDraggedToAnotherSlot();
    void aNormalMapsGreenIsJudgedInTheBackground();
    void aMissingTextureIsLocated();
    void aTexturesOwnTransformIsShownAndEdited();
    void aValueForAnInputThatIsGoneIsRemoved();
    void aFeatureThatIsGoneIsRemoved();
    void aLayersColourStaysWithoutEffectUnlessItWasChosen();
    void aGradientIsEditedOnItsBar();
    void aCurveIsEditedOnItsGrid();
    void typedCodeIsNeverLostAndItsFaultsAreShown();
    void aLongTextureNameKeepsItsEnd();
};

} // namespace nacre::test
