/** Written into the service worker by `scripts/build-site.js`. */
declare const BUILD_ID: string;
declare const BUILD_FILES: string[];
