// It precedes features/parallax.glsl, which counts nothing without it.
float heightFetches;
#define HAS_HEIGHT_FETCHES
#define COUNT_HEIGHT_FETCH ++heightFetches;

void startCounting(Fragment fragment, Surface surface) {
    heightFetches = 0.0;
}
