#version core // error: '#version' needs a number, such as 450
