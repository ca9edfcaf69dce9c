#include <cmath>

template <typename Dtype> struct Blob {
    Dtype value;
    double half() const;
};

template <typename Dtype> double Blob<Dtype>::half() const { return std::abs(value) / 2; }

template struct Blob<float>;
template struct Blob<unsigned int>;

int main()
{
    Blob<float> weights = {-1.5f};
    Blob<unsigned int> mask = {3};
    return !(weights.half() == 0.75 && mask.half() == 1.5);
}
