#version 450

layout(local_size_x = 64) in;
layout(constant_id = 0) const float BOUNCE = 0.8;

struct Particle {
    vec3 position;
    float age;
    vec3 velocity;
};

layout(binding = 0) buffer Particles {
    Particle particles[];
};

layout(push_constant) uniform Step {
    vec3 gravity;
    float seconds;
};

void main()
{
    uint index = gl_GlobalInvocationID.x;
    if (index >= particles.length())
        return;

    Particle particle = particles[index];
    particle.age += seconds;
    particle.velocity += gravity * seconds;
    particle.position += particle.velocity * seconds;
    if (particle.position.y < 0.0)
        particle.velocity.y = abs(particle.velocity.y) * BOUNCE;
    particles[index] = particle;
}
