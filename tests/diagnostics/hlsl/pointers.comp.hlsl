struct Base { uint a; };
struct Other { uint b; };

[numthreads(1, 1, 1)]
void main()
{
    uint64_t address = 0;
    vk::BufferPointer<Base> base = vk::BufferPointer<Base>(address);
    vk::BufferPointer<Base, 12> misaligned; // error: an alignment must be a power of two
    vk::RawBufferLoad<uint>(address, 3); // error: an alignment must be a power of two
    vk::reinterpret_pointer_cast<Other>(address); // error: 'reinterpret_pointer_cast' takes a type, an optional
    vk::static_pointer_cast<Other>(base); // error: 'static_pointer_cast' can only cast to a base
}
