// Says why the page is empty if its modules cannot be loaded. The export puts it in the page.

addEventListener(
  "error",
  ({ target }) => {
    if (!(target instanceof HTMLScriptElement)) return;
    // Some servers show the page at "/cards" too, where its relative links are all wrong.
    if (!/(\/|\.html)$/.test(location.pathname)) {
      return location.replace(`${location.pathname}/${location.search}${location.hash}`);
    }
    const banner = document.getElementById("offline");
    banner.hidden = false;
    banner.textContent =
      location.protocol === "file:"
        ? "Browsers do not run the table from a file. Serve its folder with a web server."
        : "The table could not be downloaded. Check the connection, and reload the page.";
  },
  true,
);
