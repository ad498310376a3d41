struct Two { float a, b; }; // error: there are more than the limit of 4096 inputs or outputs
void main(Two many[3000] : MANY) {}
