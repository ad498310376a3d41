struct Pair { float a, b; };
struct Later;
Texture2D maps[];

[numthreads(1, 1, 1)]
void main()
{
    Pair pair = {1, 2};
    (float4)pair; // error: 'Pair' cannot be cast to 'float4'
    static_cast<int, int>(1); // error: 'static_cast' takes one type
    Later later = {1}; // error: a 'Later' cannot be made, since its size is unknown
    sizeof(Texture2D); // error: 'Texture2D<float4>' has no size
    0b102; // error: a binary number has from 1 to 64 digits, each 0 or 1
    0x1.8p; // error: a hexadecimal float is written as in 0x1.8p3
    1.5u; // error: this number cannot have the suffix 'u'
}
