void main() {}
// error@none: the stage is unknown: name the file like 'a.frag.hlsl', give the stage as an option, or give the entry point an attribute such as [shader("pixel")]
