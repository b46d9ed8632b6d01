Uv scrollWithTime(Fragment fragment, Uv uv, vec2 speed) {
    return tileUv(uv, vec2(1.0), -speed * frame.time);
}
