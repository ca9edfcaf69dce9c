# GPU name -> compute capability. A name is matched whole, ignoring case, spaces, the maker's words
# (NVIDIA, GeForce, Tesla) and memory or form-factor suffixes. Cards from 7.0 on have tensor cores, unless
# their row says otherwise.
- capability: "20"
  names: [GTX 480, GTX 570, GTX 580, C2050]
  source: secondary copies of NVIDIA's list
- capability: "21"
  names: [GTX 460, GTX 550 Ti, GTX 560 Ti]
  source: secondary copies of NVIDIA's list
- capability: "30"
  names: [GTX 650, GTX 650 Ti, GTX 660, GTX 660 Ti, GTX 670, GTX 680, GTX 690, GTX 760, GTX 770, K10]
  source: secondary copies of NVIDIA's list
- capability: "32"
  names: [Jetson TK1]
  source: Meson, mesonbuild/modules/cuda.py
- capability: "35"
  names: [GTX 780, GTX 780 Ti, GTX TITAN, GTX TITAN Black, GTX TITAN Z, K20, K40]
  source: secondary copies of NVIDIA's list
- capability: "37"
  names: [K80]
  source: secondary copies of NVIDIA's list
- capability: "50"
  names: [GTX 750, GTX 750 Ti, GTX 950M, GTX 960M, 940M, Quadro K620, Quadro K2200]
  source: developer.nvidia.com/cuda-legacy-gpus
- capability: "52"
  names: [GTX 950, GTX 960, GTX 970, GTX 980, GTX 980 Ti, GTX TITAN X, M40, M60]
  source: developer.nvidia.com/cuda-legacy-gpus
- capability: "53"
  names: [Jetson Nano, Jetson TX1]
  source: developer.nvidia.com/cuda-legacy-gpus; TX1 from secondary copies
- capability: "60"
  names: [P100, Quadro GP100]
  source: developer.nvidia.com/cuda-legacy-gpus
- capability: "61"
  names: [GTX 1050, GTX 1050 Ti, GTX 1060, GTX 1070, GTX 1070 Ti, GTX 1080, GTX 1080 Ti, TITAN X, TITAN X (Pascal), TITAN Xp, P4,
          P40, Quadro P400, Quadro P600, Quadro P1000, Quadro P2000, Quadro P4000, Quadro P5000, Quadro P6000]
  source: developer.nvidia.com/cuda-legacy-gpus
- capability: "62"
  names: [Jetson TX2]
  source: developer.nvidia.com/cuda-legacy-gpus
- capability: "70"
  names: [V100, TITAN V, Quadro GV100]
  source: developer.nvidia.com/cuda-legacy-gpus
- capability: "72"
  names: [Jetson AGX Xavier, Jetson Xavier NX]
  source: developer.nvidia.com/cuda-legacy-gpus
- capability: "75"
  names: [RTX 2060, RTX 2060 Super, RTX 2070, RTX 2070 Super, RTX 2080, RTX 2080 Super, RTX 2080 Ti, TITAN RTX,
          T4, Quadro RTX 4000, Quadro RTX 5000, Quadro RTX 6000, Quadro RTX 8000]
  source: secondary copies of NVIDIA's list
- capability: "75"
  names: [GTX 1650, GTX 1650 Ti, GTX 1660, GTX 1660 Super, GTX 1660 Ti, T400, T600, T1000]
  tensor_cores: "no"
  source: secondary copies of NVIDIA's list
- capability: "80"
  names: [A100, A30]
  source: secondary copies of NVIDIA's list
- capability: "86"
  names: [RTX 3050, RTX 3050 Ti, RTX 3060, RTX 3060 Ti, RTX 3070, RTX 3070 Ti, RTX 3080, RTX 3080 Ti, RTX 3090,
          RTX 3090 Ti, RTX A2000, RTX A4000, RTX A5000, RTX A6000, A2, A10, A16, A40]
  source: developer.nvidia.com/cuda-gpus; RTX 3050 to 3080 from secondary copies
- capability: "87"
  names: [Jetson AGX Orin, Jetson Orin NX, Jetson Orin Nano]
  source: developer.nvidia.com/cuda-gpus
- capability: "89"
  names: [RTX 4050, RTX 4060, RTX 4060 Ti, RTX 4070, RTX 4070 Super, RTX 4070 Ti, RTX 4070 Ti Super, RTX 4080,
          RTX 4080 Super, RTX 4090, L4, L40, L40S, RTX 2000 Ada, RTX 4000 Ada, RTX 5000 Ada, RTX 6000 Ada]
  source: developer.nvidia.com/cuda-gpus
- capability: "90"
  names: [H100, H200, GH200]
  source: developer.nvidia.com/cuda-gpus
- capability: "100"
  names: [B200, GB200]
  source: developer.nvidia.com/cuda-gpus
- capability: "103"
  names: [B300, GB300]
  source: developer.nvidia.com/cuda-gpus
- capability: "110"
  names: [Jetson AGX Thor, Jetson T4000, Jetson T5000]
  source: developer.nvidia.com/cuda-gpus
- capability: "120"
  names: [RTX 5050, RTX 5060, RTX 5060 Ti, RTX 5070, RTX 5070 Ti, RTX 5080, RTX 5090, RTX PRO 4000,
          RTX PRO 5000, RTX PRO 6000]
  source: developer.nvidia.com/cuda-gpus
- capability: "121"
  names: [GB10, DGX Spark]
  source: developer.nvidia.com/cuda-gpus
# Further cards with the chips above.
- capability: "30"
  names: [GRID K520]
  source: model-labelled
- capability: "35"
  names: [K20c, K20m, K20Xm, K40c, K40m, GT 710, 920M]
  source: model-labelled
- capability: "50"
  names: [940MX, 930M, 840M, MX130]
  source: model-labelled
- capability: "52"
  names: [GTX 970M, GTX 980M, Quadro M4000, Quadro M6000]
  source: model-labelled
- capability: "61"
  names: [GT 1030, MX150, MX250, MX350]
  source: model-labelled
- capability: "70"
  names: [V100S]
  source: model-labelled
- capability: "75"
  names: [GTX 1630, GTX 1650 Super, MX450, Quadro T1000, Quadro T2000, T500, T1200]
  tensor_cores: "no"
  source: model-labelled
- capability: "80"
  names: [A800]
  source: model-labelled
- capability: "86"
  names: [A10G, RTX 2050, RTX A1000, RTX A3000, RTX A4500, RTX A5500]
  source: model-labelled
- capability: "89"
  names: [L20, RTX 4090 D, RTX 4500 Ada]
  source: model-labelled
- capability: "90"
  names: [H20, H800]
  source: model-labelled
