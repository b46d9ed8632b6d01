// The tests of the Scene tab, which three sources define. They are one program, and so share a build cache.
#pragma once

#include <QObject>

namespace nacre::test {

class SceneTabTest : public QObject {
    Q_OBJECT

public:
    static void initMain();

private Q_SLOTS:
    void initTestCase();

    // In scene_tab_test.cpp.
    void aLampsHighlightFollowsItsHandle();
    void aSpotShowsItsOwnRowsAndLightsLess();
    void theGroundIsDrawnAsRenderDrawsIt();
    void aSetupIsSavedRecalledAndDeleted();
    void aSetupBringsItsEffectsBackAndAnOlderOneLeavesThem();
    void aProjectOpensOnTheSceneThatItWasLeftIn();
    void theKeysMoveTheCameraAsDragsDo();
    void aBookmarkBringsTheCameraBack();
    void aBrokenFileIsExplainedAndTheBuiltInOnesRemain();
    void theTurntableTurnsTheModelAndNotTheBackdrop();
    void theWheelChoosesNothingAndSpaceWorksTheSwitchThatTabReached();

    // In scene_tab_sky.cpp.
    void theSkyIsChosenChangedAndSaved();
    void theSkyStaysInViewAndLeavesNothingBehind();
    void theSkyAndAPanoramaEachKeepTheirBackdropAndGround();
    void aPresetDriesOnlyWhatAnotherWetted();
    void switchingWetnessOnShowsItOrSaysHow();
    void theClockRunsOnlyWhileWeatherMoves();
    void theWindBlowsASliceAFrameAndRestsWhenItStops();

    // In scene_tab_undo.cpp.
    void eachEditIsOneStepAndModifiesNoMaterial();
    void undoTakesTheMaterialAndTheSceneInTurn();
    void undoLeavesTheWindAndWhatFollowsTheMaterial();
    void savingAndDeletingAreUndoneUnlessTheFileHasMovedOn();
};

} // namespace nacre::test
