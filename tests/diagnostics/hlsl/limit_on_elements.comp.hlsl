[numthreads(1, 1, 1)]
void main()
{
    float many[70000];
    int converted[70000] = {many}; // error: this takes apart more than the limit of 65536 elements
}
