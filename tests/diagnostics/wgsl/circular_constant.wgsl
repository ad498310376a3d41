const chicken = egg; // error: 'chicken' is defined in terms of itself
const egg = chicken;
