import * as z from 'zod';

// Zod probes for `new Function` unless told not to, and the content security policy forbids that.
z.config({ jitless: true });
