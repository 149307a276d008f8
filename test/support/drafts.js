// Import this first, in a script that looks only at pixels. It then builds as quickly as `npm test` does.
process.env.ARCADE_TESTS = "quick";
