Any remapValue(Fragment fragment, Any value, Any fromLow, Any fromHigh, Any toLow, Any toHigh, float clamped) {
    Any share = clamped != 0.0 ? rampBetween(fromLow, fromHigh, value)
                               : quotientOf(value - fromLow, fromHigh - fromLow);
    return toLow + (toHigh - toLow) * share;
}
