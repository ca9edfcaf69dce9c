function vl_compilenn(varargin)
% A stand-in that builds one shared library the way vl_compilenn builds its MEX files.
% opts.enableImreadJpeg = true ;
opts.enableGpu = false ;
opts.enableCudnn = false ;
opts.enableDouble = true ;
opts.cudaRoot = [] ;
opts.cudaMethod = [] ;
opts.cudaArch = [] ;
opts.cudnnRoot = 'local' ;
opts.preCompileFn = [] ;
opts = vl_argparse(opts, varargin) ;

flags = struct('base', {{'-O', '-DNDEBUG', '-DENABLE_CUDNN'}}, 'nvcc', {{opts.cudaArch, '-Xcompiler -fPIC'}}) ;
[opts, ~, ~, flags] = opts.preCompileFn(opts, {}, {}, flags) ;
compile = sprintf('"%s/bin/nvcc" -c matlab/src/device.cu -I"%s/include" %s', ...
                  opts.cudaRoot, opts.cudnnRoot, strjoin([flags.base, flags.nvcc])) ;
folders = sprintf(' -L"%s/lib64" -Wl,-rpath,"%s/lib64"', opts.cudaRoot, opts.cudaRoot, opts.cudnnRoot, opts.cudnnRoot) ;
assert(system([compile ' && g++ -shared device.o -o device.so' folders ' -lcudart -lcublas -lcudnn']) == 0) ;

function opts = vl_argparse(opts, pairs)
for i = 1:2:numel(pairs)
  assert(isfield(opts, pairs{i})) ;
  opts.(pairs{i}) = pairs{i+1} ;
end
