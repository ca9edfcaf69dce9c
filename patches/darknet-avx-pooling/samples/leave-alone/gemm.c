int is_avx(void);

int lanes(int stride)
{
    if (stride == 1 && is_avx() == 1) return 8;
    return 1;
}
