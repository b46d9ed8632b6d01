Any adjustLevels(Fragment fragment, Any value, Any inBlack, Any inWhite, Any gamma, Any outBlack, Any outWhite) {
    return mix(outBlack, outWhite, powerOf(rampBetween(inBlack, inWhite, value), 1.0 / max(gamma, 0.01)));
}
