// Compiles the kernel of all kinds to the file that it is given.
import { compileKernel } from './compile';
import { KINDS } from './kernels';

await compileKernel(process.argv[2], KINDS);
