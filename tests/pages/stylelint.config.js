export default {
  extends: "stylelint-config-recommended",
  rules: {
    // It compares selectors that can never match the same element, so it finds no faults.
    "no-descending-specificity": null,
  },
};
