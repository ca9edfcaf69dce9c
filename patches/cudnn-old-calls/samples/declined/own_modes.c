typedef enum { CUDNN_ADD_SAME_C = 2 } cudnnAddMode_t;
int add(void) { return cudnnAddTensor(0, CUDNN_ADD_SAME_C, 0, 0, 0, 0, 0, 0); }
