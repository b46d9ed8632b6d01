float readTime(Fragment fragment, float speed, out float cycle, out float pulse) {
    float time = frame.time * speed;
    cycle = fract(time);
    pulse = 0.5 - 0.5 * cos(radians(360.0) * cycle);
    return time;
}
