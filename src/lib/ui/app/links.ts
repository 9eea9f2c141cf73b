/** A link to one of this app's addresses, such as `#/daily`, wherever the app is served from. */
export const linkTo = (address: string): string => location.origin + location.pathname + address;
