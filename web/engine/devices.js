// Telling one kind of device from another, where no feature test can.

/**
 * Whether this is an iPhone or an iPad. An iPad calls itself a Mac, but no Mac has a touch screen.
 * A worker cannot tell, since its navigator has no `maxTouchPoints`.
 * @param {Pick<Navigator, "userAgent" | "maxTouchPoints">} device
 */
export const isIos = ({ userAgent, maxTouchPoints }) =>
  /iPhone|iPad|iPod/.test(userAgent) || (userAgent.includes("Macintosh") && maxTouchPoints > 1);
