/** One of the pocket's pages, in this page's language. @param {"home" | "new" | "table"} page */
export const addressOf = (page) => `${page}-${document.documentElement.lang}.html`;
