layout(location = 0) in vec2 withinStreak;
layout(location = 1) in vec4 streakColor;
layout(location = 0) out vec4 outColor;

void main() {
    vec2 fade = max(1.0 - withinStreak * withinStreak, 0.0);
    outColor = streakColor * (fade.x * fade.y);
}
