template <int N> struct Sized { float values[N]; };
template <typename T> struct Box {
    template <typename U> U as();
};
template <> struct Absent<int> {}; // error: there is no template that this 'Absent' belongs to
template <typename T> template <typename U> U Box<T>::as() { return 0; } // error: a member template must be defined
struct Counter {
    void operator+=(int step) {} // error: '+=' cannot be overloaded
};

[numthreads(1, 1, 1)]
void main(uint id : SV_GroupIndex)
{
    Sized<id> sized; // error: a template argument must be a type or a constant scalar
}
