#version 300 es
// A program must have a fragment shader, though this one never runs.
void main() {}
