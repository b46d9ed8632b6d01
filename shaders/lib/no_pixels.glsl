// A vertex has no neighbours and no place on the screen, so code that was written for pixels finds these at rest.
#define dFdx(value) ((value) * 0.0)
#define dFdy(value) ((value) * 0.0)
#define fwidth(value) ((value) * 0.0)
#define gl_FrontFacing true
#define gl_FragCoord vec4(0.0)
