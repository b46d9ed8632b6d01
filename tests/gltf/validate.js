// Prints each error and warning that Khronos's validator finds in the files that are named, one to a line.
const fs = require('fs');
const validator = require('gltf-validator');

async function main() {
    for (const file of process.argv.slice(2)) {
        const report = await validator.validateBytes(new Uint8Array(fs.readFileSync(file)), {maxIssues: 0});
        for (const issue of report.issues.messages.filter(({severity}) => severity <= 1)) {
            console.log(`${file}: ${issue.pointer}: ${issue.code}: ${issue.message}`);
        }
    }
}

main().catch((error) => {
    console.error(error);
    process.exit(1);
});
